<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path
        android:pathData="M6.5,12a5.5,5.5 0,1 0,11 0a5.5,5.5 0,1 0,-11 0z"
        android:fillColor="#38FFFFFF"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
    <path
        android:pathData="M12,6.5v-3.5 M12,17.5v3.5 M6.5,12h-3.5 M17.5,12h3.5 M8.1,8.1l-2.3,-2.3 M15.9,8.1l2.3,-2.3 M8.1,15.9l-2.3,2.3 M15.9,15.9l2.3,2.3 M10.8,3h2.4 M10.8,21h2.4 M3,10.8v2.4 M21,10.8v2.4 M10.3,11h0.1 M13.6,13.3h0.1"
        android:strokeColor="#FFFFFF" android:strokeWidth="1.8"
        android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
