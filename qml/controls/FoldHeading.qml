import QtQuick
import QtQuick.Layouts
import Acies

// A heading that folds away what is under it.
ActionButton {
    id: fold

    property bool open: true

    Layout.fillWidth: true
    glyph: open ? "expand_more" : "chevron_right"
    horizontalPadding: 0
    plain: true
    verticalPadding: 2

    contentItem: Heading {
        elide: Text.ElideRight
        text: fold.text
        wrapMode: Text.NoWrap
    }

    onClicked: open = !open
}
