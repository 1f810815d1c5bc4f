## The list of keys that F1 shows. Each line says what is done, and its `-names` say with which keys.

keys-dive = In the cell
keys-map = On the map
keys-anywhere = Anywhere
key-move = Move
key-move-names = Drag, WASD, arrows
key-move-with-tool = Move, with a tool in hand
key-move-with-tool-names = Right-drag
key-zoom = Zoom; the whole map
key-zoom-names = Wheel, 0
key-pick = Pick; follow
key-pick-names = Click, C
key-dive = Dive
key-dive-names = Enter
key-pause = Pause; one minute
key-pause-names = { "Space  ." }
key-speed = Slower; faster
key-speed-names = { "-  +" }
key-views = Views
key-views-names = 1 to 5
key-filter = Size filter; its sizes
key-filter-names = { "F  [ ]  { }" }
key-tool = Next tool; brush size
key-tool-names = T, B
key-undo = Undo; redo
key-undo-names = Ctrl-Z, Ctrl-Shift-Z
key-rewind = Rewind an hour
key-rewind-names = Backspace
key-reseed = Sow new life
key-reseed-names = R
key-back = Back
key-back-names = Escape
key-next = Next line or button
key-next-names = Tab
key-mute = Mute
key-mute-names = M
key-save = Save to a file
key-save-names = Ctrl-S
key-quit = Quit
key-quit-names = Ctrl-Q
key-help = These keys
key-help-names = F1
key-swim = Swim
key-swim-names = WASD, left button
key-absorb = Absorb
key-absorb-names = Space, right button
key-make = Make
key-make-names = 1 to 4
key-belt = Belt
key-belt-names = 5 to 8
key-grow = Grow
key-grow-names = G
key-surface = Surface
key-surface-names = Enter

## The window's own buttons and notes.

window-steering = WASD swims · Space absorbs
window-mute = Mute (M)
window-keys = Keys (F1)
window-import = Drop a save or a backup on this window, or open it with: grows FILE
window-copied = Copied: { $text }
window-saved = Saved as { $file }
window-saved-elsewhere = Saved as { $file } ({ $cause })

## How long ago a world was saved or a score was set.

window-just-now = Just now
window-minutes-ago = { $count ->
    [one] { $count } minute ago
   *[other] { $count } minutes ago
}
window-hours-ago = { $count ->
    [one] { $count } hour ago
   *[other] { $count } hours ago
}
window-days-ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
