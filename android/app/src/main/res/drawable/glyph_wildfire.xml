<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M6.5,17c-3.5,-3 -2,-6.5 0.5,-9c0.3,1.8 1,2.7 2,3.2c-0.3,-3.2 1.2,-6.2 4,-8.2c0,3 1,5 2.6,7c0.8,-0.4 1.4,-1.1 1.8,-2c2.6,3 3.2,6.5 0.1,9z"
        android:fillColor="#38FFFFFF"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
    <path
        android:pathData="M3,20.5h18"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
