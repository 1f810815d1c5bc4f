<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M8.5,3.5h7 M10,3.5v6l-3,5 M14,3.5v6l3,5"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
    <path
        android:pathData="M7,14.5h10l2.2,3.7a1.5,1.5 0,0 1,-1.3 2.3h-11.8a1.5,1.5 0,0 1,-1.3 -2.3z"
        android:fillColor="#38FFFFFF"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
