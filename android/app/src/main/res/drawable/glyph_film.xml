<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M6,3.5h12a2,2 0,0 1,2 2v13a2,2 0,0 1,-2 2h-12a2,2 0,0 1,-2 -2v-13a2,2 0,0 1,2 -2z"
        android:fillColor="#38FFFFFF"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
    <path
        android:pathData="M8,3.5v17 M16,3.5v17 M4,12h16 M4,7.8h4 M4,16.2h4 M16,7.8h4 M16,16.2h4"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
