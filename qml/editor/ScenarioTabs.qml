pragma ComponentBehavior: Bound
import QtQuick
import Acies

// A tab for each scenario that is open.
Rectangle {
    id: bar

    required property Workspace workspace
    readonly property Document document: workspace.document

    color: Theme.bar
    implicitHeight: Theme.px(30)

    ListView {
        anchors.fill: parent
        clip: true
        currentIndex: bar.document.current
        highlightMoveDuration: 0
        model: bar.document.tabs
        orientation: ListView.Horizontal

        delegate: PlaceTab {
            id: tab

            required property int index
            required property tabRow modelData

            function show() {
                // A field that is being typed in gives up its text first.
                bar.forceActiveFocus();
                bar.document.current = index;
            }

            current: bar.document.current === index
            height: bar.height
            objectName: "scenario-" + index
            rightPadding: Theme.px(32)
            text: modelData.isModified ? modelData.label + " •" : modelData.label
            tip: modelData.isModified ? qsTr("%1 (not saved)").arg(modelData.label) : modelData.label
            width: Math.min(naturalWidth, Theme.px(280))

            onClicked: show()

            ActionButton {
                anchors.right: parent.right
                anchors.rightMargin: 2
                anchors.verticalCenter: parent.verticalCenter
                dark: true
                glyph: "close"
                objectName: "close-" + tab.index
                textSize: Theme.px(9)
                tip: qsTr("Close")
                verticalPadding: Theme.px(4)

                onClicked: {
                    const files = bar.workspace.scenarioFiles;
                    tab.show();
                    files.closeScenario();
                }
            }
        }
    }
}
