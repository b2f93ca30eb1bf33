<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- What shows until the first frame: the background of the Lamplight scheme. -->
    <style name="Millstone" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/background</item>
    </style>
    <color name="background">#18130F</color>
</resources>
