<?xml version="1.0" encoding="utf-8"?>
<!-- A millstone dressed as a Morris board, with a mill on it. The same drawing as assets/icon.svg. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#B79C6E"
        android:fillType="evenOdd"
        android:pathData="M26,55.5a28,28 0 1 0 56,0a28,28 0 1 0 -56,0z M50.5,52v4.5h7v-4.5z" />
    <path
        android:fillColor="#F8ECD2"
        android:fillType="evenOdd"
        android:pathData="M26,53a28,28 0 1 0 56,0a28,28 0 1 0 -56,0z M50.5,49.5v7h7v-7z" />
    <path
        android:pathData="M39,38h30v30h-30z M45.5,44.5h17v17h-17z M54,38v6.5 M54,61.5v6.5 M39,53h6.5 M62.5,53h6.5"
        android:strokeColor="#B8905A"
        android:strokeLineJoin="round"
        android:strokeWidth="1.9" />
    <path
        android:fillColor="#A8461F"
        android:pathData="M34.7,38a4.3,4.3 0 1 0 8.6,0a4.3,4.3 0 1 0 -8.6,0z M49.7,38a4.3,4.3 0 1 0 8.6,0a4.3,4.3 0 1 0 -8.6,0z M64.7,38a4.3,4.3 0 1 0 8.6,0a4.3,4.3 0 1 0 -8.6,0z" />
</vector>
