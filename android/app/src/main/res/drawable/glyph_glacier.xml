<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M3,17l3,-7.5l2.5,1l3.5,-7l4,5.5l2.5,0.5l2.5,7.5z"
        android:fillColor="#38FFFFFF"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
    <path
        android:pathData="M12,3.5l0.5,7l-2,6.5 M5,20.5h5 M14,20.5h5"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
