# For both builds. JNA finds these classes and their members by name.
-keep class com.sun.jna.** { *; }
-keep class app.grows.core.** { *; }
-keep class app.grows.ui.** { *; }
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault,InnerClasses,EnclosingMethod,Signature

# JNA's desktop half.
-dontwarn java.awt.**
