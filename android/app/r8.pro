# JNA finds classes, fields and methods by name, from native code.
-keep class com.sun.jna.** { *; }
-keep class app.millstone.core.** { *; }
-keep class app.millstone.view.** { *; }
-dontwarn java.awt.**
