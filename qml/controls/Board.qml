pragma ComponentBehavior: Bound
import QtQuick
import Acies

// The map, which two fingers can zoom.
BoardView {
    id: board

    Accessible.name: qsTr("Map")
    Accessible.role: Accessible.Pane
    clip: true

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
    Repeater {
        model: board.motions

        Item {
            id: motion

            required property motionRow modelData
            // It runs once from 0 to 1, and takes no input meanwhile.
            property real progress

            height: modelData.from.height
            opacity: Math.min(1, 3 * (1 - progress))
            visible: progress < 1
            width: modelData.from.width
            x: modelData.from.x + progress * (modelData.to.x - modelData.from.x)
            y: modelData.from.y + progress * (modelData.figure === "" ? modelData.to.y - modelData.from.y : -height)

            NumberAnimation on progress {
                duration: motion.modelData.figure === "" ? 450 : 800
                to: 1
            }

            Picture {
                anchors.fill: parent
                subject: motion.modelData.picture
                visible: subject !== ""
            }
            BodyText {
                anchors.centerIn: parent
                color: "#b5261c"
                font.bold: true
                font.pixelSize: Math.max(Theme.px(20), motion.height)
                style: Text.Outline
                styleColor: Theme.bright
                text: motion.modelData.figure
                wrapMode: Text.NoWrap
            }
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
