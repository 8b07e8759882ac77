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
            required property areaRow modelData

            Accessible.name: modelData.label
            Accessible.role: Accessible.Graphic
            height: modelData.area.height
            width: modelData.area.width
            x: modelData.area.x
            y: modelData.area.y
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
