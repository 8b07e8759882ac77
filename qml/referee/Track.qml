import QtQuick
import Acies

// Banners toward a goal, or rout points toward a limit.
Rectangle {
    id: track

    required property int limit
    required property int points
    required property string text

    Accessible.name: text
    Accessible.role: Accessible.ProgressBar
    border.color: Theme.line
    color: Theme.panel
    radius: Theme.px(4)

    Rectangle {
        color: Theme.marker
        height: parent.height
        radius: parent.radius
        width: track.limit > 0 ? parent.width * Math.min(1, track.points / track.limit) : 0
    }
    BodyText {
        anchors.fill: parent
        elide: Text.ElideRight
        font.pixelSize: Math.max(1, Math.round(0.56 * track.height))
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: Theme.px(8)
        text: track.text
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
    }
}
