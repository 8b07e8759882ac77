pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// Is the battle fair? Computer players fight it out many times.
Sheet {
    id: sheet

    required property Workspace workspace
    readonly property Lab lab: workspace.lab
    // About a minute's worth at most. The last player is the planner.
    readonly property int usualGames: lab.numbered ? 60 : Math.max(first.skill, second.skill) === 3 ? 200 : 2000

    component Figure: TextField {
        readonly property int value: parseInt(text) || 0

        Layout.preferredWidth: Theme.px(76)
        font.pixelSize: Theme.px(13)
        selectByMouse: true

        validator: RegularExpressionValidator {
            regularExpression: /[0-9]{0,7}/
        }
    }
    component Caption: BodyText {
        Layout.fillWidth: false
        wrapMode: Text.NoWrap
    }
    component Skill: Picker {
        required property int side
        property int skill: 2

        Layout.maximumWidth: sheet.width / 4
        objectName: "lab-player-" + side
        rows: sheet.lab.skills
        text: qsTr("%1: %2").arg(sheet.lab.armies[side]).arg(sheet.lab.skillNames[skill])

        onPicked: row => skill = row
    }

        function run() {
        sheet.lab.run(games.value, seed.value, first.skill, second.skill);
    }

    height: Overlay.overlay ? Overlay.overlay.height - Theme.px(30) : 0
    width: Overlay.overlay ? Math.min(Overlay.overlay.width - Theme.px(30), Theme.px(1400)) : 0

        Item {
        anchors.fill: parent


        RowBox {
            id: controls

            width: parent.width

            Heading {
                text: qsTr("Balance lab")
            }
            Skill {
                id: first

                side: 0
            }
            Skill {
                id: second

                side: 1
            }
            Caption {
                text: qsTr("Games")
            }
            Figure {
                id: games

                Accessible.name: qsTr("Games")
                objectName: "lab-games"
                text: sheet.usualGames
            }
            Caption {
                text: qsTr("Seed")
            }
            Figure {
                id: seed

                Accessible.name: qsTr("Seed")
                text: "1"
            }
            ActionButton {
                enabled: sheet.lab.running || (sheet.lab.obstacle === "" && games.value > 0)
                objectName: "lab-run"
                strong: true
                text: sheet.lab.running ? qsTr("Stop") : qsTr("Run")

                onClicked: sheet.lab.running ? sheet.lab.cancel() : sheet.run()
            }
            ActionButton {
                objectName: "lab-close"
                text: qsTr("Close")

                onClicked: sheet.close()
            }
        }
        Rectangle {
            id: progress

            anchors.top: controls.bottom
            anchors.topMargin: Theme.px(4)
            color: Theme.good
            height: Theme.px(5)
            width: sheet.lab.running ? sheet.lab.progress * parent.width : 0
        }
        BodyText {
            id: notice

            anchors.top: progress.bottom
            color: sheet.lab.obstacle !== "" || sheet.lab.stale ? Theme.accent : Theme.faint
            objectName: "lab-notice"
            text: sheet.lab.obstacle !== "" ? sheet.lab.obstacle : sheet.lab.running ? qsTr("The computer is playing both armies…") + " " + sheet.lab.caveat : sheet.lab.stale ? qsTr("The battle has changed since this run.") + " " + sheet.lab.caveat : sheet.lab.caveat
            width: parent.width
        }
        Flickable {
            id: figures

            anchors.bottom: parent.bottom
            anchors.top: notice.bottom
            anchors.topMargin: Theme.gap
            clip: true
            contentHeight: column.height
            visible: sheet.lab.games > 0
            width: 0.52 * parent.width

            ScrollBar.vertical: ScrollBar {
                policy: figures.contentHeight > figures.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }

            Column {
                id: column

                spacing: Theme.gap
                width: figures.width - 2 * Theme.gap

                Heading {
                    objectName: "lab-verdict"
                    text: sheet.lab.verdict
                    width: column.width
                }
                BodyText {
                    font.bold: true
                    objectName: "lab-comparison"
                    text: sheet.lab.comparison
                    visible: text !== ""
                    width: column.width
                }
                BodyText {
                    objectName: "lab-summary"
                    text: sheet.lab.summary
                    width: column.width
                }
                BarList {
                    rows: sheet.lab.rates
                    title: qsTr("Results")
                    width: column.width
                }
                LabStudies {
lab: sheet.lab
width: column.width
}
Histogram {
rows: sheet.lab.lengths
                    title: sheet.lab.numbered ? qsTr("Length, in turns") : qsTr("Length, in player turns")
                    width: column.width
                }
                Row {
                    spacing: Theme.gap

                    Histogram {
                        rows: sheet.lab.firstBanners
                        title: sheet.lab.scoreTitles[0]
                        width: (column.width - Theme.gap) / 2
                    }
                    Histogram {
                        rows: sheet.lab.secondBanners
                        title: sheet.lab.scoreTitles[1]
                        width: (column.width - Theme.gap) / 2
                    }
                }
                BarList {
                                        marksNone: true
                    rows: sheet.lab.rules
                    title: qsTr("Games in which each special rule came into play")
                    width: column.width
                }
                BarList {
                    rows: sheet.lab.losses
                    title: qsTr("Losses in a game, on average")
                    width: column.width
                }
            }
        }
        ColumnBox {
            anchors.bottom: parent.bottom
                        anchors.left: figures.right
            anchors.leftMargin: Theme.gap

            anchors.right: parent.right
            anchors.top: figures.top
            spacing: Theme.px(6)
            visible: sheet.lab.games > 0

            Heading {
                font.pixelSize: Theme.px(14)
                text: qsTr("Where the fighting falls: each hex’s share of all attacks and shots")
            }
            Board {
                Layout.fillHeight: true
                Layout.fillWidth: true
                source: sheet.lab
}
BodyText {
color: Theme.faint
font.pixelSize: Theme.px(12)
objectName: "lab-key"
text: sheet.lab.mapKey
}
            RowBox {
                ActionButton {
                    objectName: "lab-keep"
                    text: qsTr("Keep this run to compare with")

                    onClicked: sheet.lab.keep()
                }
                BodyText {
                    horizontalAlignment: Text.AlignRight
                    text: qsTr("Game")
                }
                Figure {
                    id: game

                    Accessible.name: qsTr("Game")
                    text: "1"
                }
                ActionButton {
                    enabled: game.value > 0 && game.value <= sheet.lab.games
                    objectName: "lab-open"
                    text: qsTr("Step through it")
                    tip: qsTr("Opens it at a table of its own. Redo plays it on.")

                    onClicked: {
                        sheet.close();
                        sheet.lab.openGame(game.value);
                    }
                }
            }
        }
    }

        onAboutToShow: {
        sheet.lab.look();
        if (sheet.lab.games === 0 || sheet.lab.stale)
            sheet.run();
    }
}
