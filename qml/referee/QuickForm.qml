pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Acies

// A ruling with no board: two blocks are tapped, and any chips that apply.
Panel {
    id: panel

    required property Workspace workspace
    readonly property QuickRulingForm ruling: workspace.tables.quick

    component Side: Callout {
        id: side

        required property Form form
        required property int role
        required property string title
        required property RowModel units
        readonly property string path: role === 0 ? "by" : "target"

        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 1
        visible: units.count > 0

        Heading {
            text: panel.ruling.armies[side.role] === side.title ? side.title : qsTr("%1: %2").arg(side.title).arg(panel.ruling.armies[side.role])
        }
        Flow {
            Layout.fillWidth: true
            spacing: 2

            Repeater {
                model: side.units

                ActionButton {
                    id: unit

                    required property int index
                    required property unitRow modelData

                    checked: modelData.isChosen
                    height: Theme.px(54)
                    objectName: "unit-" + side.path + "-" + modelData.type
                    plain: true
                    tip: modelData.label
                    width: Theme.px(modelData.isOwn ? 56 : 40)

                    onClicked: panel.ruling.pickUnit(side.role, index)

                    Picture {
                        anchors.fill: parent
                        anchors.bottomMargin: Theme.px(unit.modelData.caption === "" ? 4 : 14)
                        anchors.margins: Theme.px(4)
                        subject: unit.modelData.picture
                    }
                    BodyText {
                        anchors.bottom: parent.bottom
                        color: unit.ink
                        elide: Text.ElideRight
                        font.pixelSize: Theme.px(11)
                        fontSizeMode: Text.HorizontalFit
                        horizontalAlignment: Text.AlignHCenter
                        minimumPixelSize: Theme.px(7)
                        text: unit.modelData.caption
                        width: parent.width
                        wrapMode: Text.NoWrap
                    }
                }
            }
        }
        ChipForm {
            form: side.form
            side: side.role === 0 ? panel.ruling.side : 1 - panel.ruling.side
            without: side.path + "/type"
        }
    }

    border.color: Theme.line

    RowBox {
        Picker {
            objectName: "quick-rules"
            rows: panel.ruling.sources
            text: qsTr("Rules: %1").arg(panel.ruling.source)

            onPicked: row => panel.ruling.pickSource(row)
        }
        ActionButton {
            glyph: "swap_horiz"
            objectName: "quick-swap"
            text: qsTr("Swap sides")

            onClicked: panel.ruling.swapSides()
        }
        ActionButton {
            glyph: "replay"
            objectName: "quick-again"
            text: qsTr("Roll again")

            onClicked: panel.ruling.restart()
        }
        Item {
            Layout.fillWidth: true
        }
        ActionButton {
            enabled: panel.ruling.referee.active
            glyph: "save"
            objectName: "save-ruling"
            tip: qsTr("Save as a ruling file…")

            onClicked: panel.workspace.battleFiles.saveRuling()
        }
    }
    ChipForm {
        form: panel.ruling.form
        side: panel.ruling.side
    }
    RowBox {
        spacing: Theme.gap

        Side {
            form: panel.ruling.actor
            role: 0
            title: qsTr("Attacker")
            units: panel.ruling.actorUnits
        }
        Side {
            form: panel.ruling.target
            role: 1
            title: qsTr("Defender")
            units: panel.ruling.targetUnits
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.px(5)
        visible: panel.ruling.pairs.count > 0

        BodyText {
            color: Theme.faint
            text: qsTr("Recent")
            topPadding: Theme.px(12)
        }
        Repeater {
            model: panel.ruling.pairs

            ActionButton {
                id: pair

                required property int index
                required property pairRow modelData

                height: Theme.px(42)
                objectName: "pair-" + index
                tip: modelData.label
                width: Theme.px(84)

                onClicked: panel.ruling.pickPair(index)

                Row {
                    anchors.centerIn: parent

                    Repeater {
                        model: [pair.modelData.actor, pair.modelData.target]

                        Picture {
                            required property string modelData

                            height: Theme.px(34)
                            subject: modelData
                            width: Theme.px(38)
                        }
                    }
                }
            }
        }
    }
}
