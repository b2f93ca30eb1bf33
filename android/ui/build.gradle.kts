import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.multiplatform)
    alias(libs.plugins.android.library)
    alias(libs.plugins.compose)
}

kotlin {
    jvm { compilerOptions.jvmTarget = JvmTarget.JVM_17 }
    androidLibrary {
        namespace = "app.millstone.ui"
        compileSdk = 36
        minSdk = 26
        compilerOptions.jvmTarget = JvmTarget.JVM_17
    }
    compilerOptions.allWarningsAsErrors = true
    sourceSets.commonMain.dependencies {
        api(project(":bindings"))
        api(libs.compose.foundation)
        api(libs.compose.material3)
    }
}

composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("stable-types.conf"))
