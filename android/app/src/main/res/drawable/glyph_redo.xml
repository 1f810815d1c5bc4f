<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M15.5,4.5l4.5,4.5l-4.5,4.5 M20,9h-10.5a5.25,5.25 0,0 0,0 10.5h5"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
