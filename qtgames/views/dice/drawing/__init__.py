"""The 3D dice. `tray.DiceTray` is the widget that screens use."""
