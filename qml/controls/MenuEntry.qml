import QtQuick

// One command. A menu and a row of icons may both show it, and its key works whether or not they do.
Shortcut {
    property string text
    property string glyph
    property bool startsGroup: false
    // It is listed at all.
    property bool offered: true
    // It can be run just now.
    property bool available: true
    property bool checked: false
    // It takes the focus, so that a field that is being typed in gives up its text first.
    property Item settler: null

    signal triggered

    function run() {
        if (settler)
            settler.forceActiveFocus();
        triggered();
    }

    enabled: offered && available

    onActivated: run()
}
