<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M3.5,15.5a5,5 0,1 0,10 0a5,5 0,1 0,-10 0z"
        android:fillColor="#38FFFFFF"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
    <path
        android:pathData="M8.5,7l3.5,-3.5 M14.5,9.5l6,-6 M17,15.5l3.5,-3.5 M7.5,14.5h0.1 M10,17h0.1"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
