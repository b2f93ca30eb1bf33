<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- What shows until the first frame: the background of the Daylight scheme. -->
    <style name="Millstone" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:windowBackground">@color/background</item>
    </style>
    <color name="background">#F6EEE0</color>
</resources>
