<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:pathData="M27,53a27,27 0 1 0 54,0a27,27 0 1 0 -54,0z M39,38h30v30h-30z M45.5,44.5h17v17h-17z M54,38v6.5 M54,61.5v6.5 M39,53h6.5 M62.5,53h6.5"
        android:strokeColor="#000000"
        android:strokeLineJoin="round"
        android:strokeWidth="2.2" />
    <path
        android:fillColor="#000000"
        android:pathData="M34.7,38a4.3,4.3 0 1 0 8.6,0a4.3,4.3 0 1 0 -8.6,0z M49.7,38a4.3,4.3 0 1 0 8.6,0a4.3,4.3 0 1 0 -8.6,0z M64.7,38a4.3,4.3 0 1 0 8.6,0a4.3,4.3 0 1 0 -8.6,0z M50.5,49.5v7h7v-7z" />
</vector>
