pragma ComponentBehavior: Bound
import QtQuick
import Acies

// The map, which two fingers can zoom.
BoardView {
    id: board

    Accessible.name: qsTr("Map")
    Accessible.role: Accessible.Pane

    Repeater {
        model: board.pieces

        Item {
            required property rect area
            required property string label

            Accessible.name: label
            Accessible.role: Accessible.Graphic
            height: area.height
            width: area.width
            x: area.x
            y: area.y
        }
    }
    PinchHandler {
        property real last: 1

        target: null

        onActiveChanged: last = 1
        onActiveScaleChanged: {
            if (active)
                board.zoom(activeScale / last, centroid.position.x, centroid.position.y);
            last = activeScale;
        }
    }
}
