<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M6,5h12a2,2 0,0 1,2 2v11.5a2,2 0,0 1,-2 2h-12a2,2 0,0 1,-2 -2v-11.5a2,2 0,0 1,2 -2z"
        android:fillColor="#38FFFFFF"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
    <path
        android:pathData="M4,10h16 M8.5,3v4 M15.5,3v4 M13.5,14h2.5v2.5h-2.5z"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
