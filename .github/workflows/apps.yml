# Builds each app with its real SDK and plays it by touch. A version's tag also releases the APK.
# It builds the site too, and publishes it to GitHub Pages if the repository has asked for that.
name: Apps

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: apps-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    # Naming the shell turns on pipefail.
    shell: bash

env:
  MAESTRO_VERSION: 2.8.0
  MAESTRO_SHA256: b3e561161904fb391875ca5834d5b22cf0b01c052dd1b408ad83e30d8f8951b3
  MAESTRO_CLI_NO_ANALYTICS: "1"
  # In milliseconds. A device that has just booted on a shared machine is slow.
  MAESTRO_DRIVER_STARTUP_TIMEOUT: "240000"

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    steps:
      - &checkout
        uses: actions/checkout@v5
        with:
          persist-credentials: false
      - &java
        uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - run: rustup update stable --no-self-update
      - name: Install the pinned NDK
        # The runner sets these variables to an NDK of its own choice, which the build would obey.
        run: |
          version=$(sed -n 's/^ndk = "\(.*\)".*/\1/p' android/gradle/libs.versions.toml)
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" --install "ndk;${version:?no NDK is pinned}"
          for name in ANDROID_NDK ANDROID_NDK_HOME ANDROID_NDK_ROOT; do
            echo "$name=$ANDROID_HOME/ndk/$version" >> "$GITHUB_ENV"
          done
      - name: Build with a throwaway key
        if: github.ref_type != 'tag'
        run: cargo xtask android
      - name: Build with the release key
        if: github.ref_type == 'tag'
        env:
          MILLSTONE_KEYSTORE: ${{ runner.temp }}/release.keystore
          MILLSTONE_KEYSTORE_BASE64: ${{ secrets.MILLSTONE_KEYSTORE_BASE64 }}
          MILLSTONE_KEYSTORE_PASSWORD: ${{ secrets.MILLSTONE_KEYSTORE_PASSWORD }}
          MILLSTONE_KEY_ALIAS: ${{ secrets.MILLSTONE_KEY_ALIAS }}
        run: |
          # With a throwaway key, the next release could not install over this one.
          for secret in MILLSTONE_KEYSTORE_BASE64 MILLSTONE_KEYSTORE_PASSWORD MILLSTONE_KEY_ALIAS; do
            if [ -z "${!secret}" ]; then
              echo "::error::A release needs the secret $secret: see docs/releasing.md"
              exit 1
            fi
          done
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[] | select(.name == "xtask").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version in Cargo.toml is $version"
            exit 1
          fi
          trap 'rm -f "$MILLSTONE_KEYSTORE"' EXIT
          base64 --decode <<< "$MILLSTONE_KEYSTORE_BASE64" > "$MILLSTONE_KEYSTORE"
          cargo xtask android
      - uses: actions/upload-artifact@v5
        with:
          name: apk
          path: target/dist/millstone.apk
          if-no-files-found: error
          overwrite: true
      - name: Make room for the emulator, and let it use KVM
        run: |
          mv target/dist/millstone.apk .
          rm -rf target
          sudo chmod 666 /dev/kvm
      - &maestro
        name: Install Maestro
        working-directory: ${{ runner.temp }}
        run: |
          curl --fail --silent --show-error --location --retry 3 --remote-name \
            "https://github.com/mobile-dev-inc/maestro/releases/download/cli-$MAESTRO_VERSION/maestro.zip"
          shasum --algorithm 256 --check <<< "$MAESTRO_SHA256  maestro.zip"
          unzip -q maestro.zip
          echo "$PWD/maestro/bin" >> "$GITHUB_PATH"
      - name: Play
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: google_apis
          arch: x86_64
          profile: pixel_6
          # Each line runs in a shell of its own. The first keeps a slow system app's "isn't
          # responding" from covering the game; a crash of ours still fails the flow.
          script: |
            adb shell settings put global hide_error_dialogs 1
            adb install millstone.apk
            maestro test --test-output-dir target/device tests/device/dara.yaml
      - &results
        name: Keep the screenshots, logs and crash reports
        uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: ${{ github.job }}
          path: target/device
          overwrite: true

  ios:
    runs-on: macos-26
    timeout-minutes: 75
    steps:
      - *checkout
      - *java
      - run: brew install xcodegen
      - run: rustup update stable --no-self-update
      - name: Build
        run: cargo xtask ios
      - *maestro
      - name: Play
        # The App Store asks for screenshots of these two sizes.
        run: |
          for model in "iPhone 17 Pro Max" "iPad Pro 13-inch (M5)"; do
            echo "Playing on the $model"
            device=$(xcrun simctl list --json devices available | jq --exit-status --raw-output --arg model "$model" \
              '[.devices | to_entries | sort_by(.key)[].value[] | select(.name == $model)] | last.udid')
            xcrun simctl bootstatus "$device" -b
            xcrun simctl install "$device" target/ios/build/Build/Products/Release-iphonesimulator/Millstone.app
            maestro test --device "$device" --test-output-dir "target/device/${model%% *}" tests/device/dara.yaml
            xcrun simctl shutdown "$device"
          done
      - *results

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - *checkout
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: rustup update stable --no-self-update
      - name: Build
        env:
          MILLSTONE_SERVER: ${{ vars.MILLSTONE_SERVER }}
        run: cargo xtask web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  pages:
    if: vars.MILLSTONE_PAGES == 'true' && github.ref == 'refs/heads/main'
    needs: web
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    # The only job that may publish the site, and it runs none of the project's code.
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    # The only job that may write to the repository, and it runs none of the project's code.
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: apk
      - name: Attach the APK to the release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        # A tag that was made on GitHub's releases page has its release already.
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release upload "$GITHUB_REF_NAME" millstone.apk
          else
            gh release create "$GITHUB_REF_NAME" millstone.apk --verify-tag --generate-notes
          fi
