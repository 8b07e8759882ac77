import QtQuick
import Acies

// The map, which two fingers can zoom.
BoardView {
    id: board

    Accessible.name: qsTr("Map")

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
