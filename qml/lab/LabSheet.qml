pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Acies

// Is the battle fair? Computer players fight it out many times.
Sheet {
    id: sheet

    required property Studio studio

    component Figure: TextField {
        readonly property int value: parseInt(text) || 0

        Layout.preferredWidth: Theme.px(76)
        font.pixelSize: Theme.px(13)
        selectByMouse: true

        validator: RegularExpressionValidator {
            regularExpression: /[0-9]{0,7}/
        }
    }
    component Caption: Words {
        Layout.fillWidth: false
        wrapMode: Text.NoWrap
    }
    component Skill: Picker {
        required property int side
        property int skill: lab.skillNames.length - 1

        Layout.maximumWidth: sheet.width / 4
        objectName: "lab-player-" + side
        rows: lab.skills
        text: qsTr("%1: %2 ▾").arg(lab.armies[side]).arg(lab.skillNames[skill])

        onPicked: row => skill = row
    }

        function run() {
        lab.run(games.value, seed.value, first.skill, second.skill);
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
                text: "2000"
            }
            Caption {
                text: qsTr("Seed")
            }
            Figure {
                id: seed

                Accessible.name: qsTr("Seed")
                text: "1"
            }
            Push {
                enabled: lab.running || (lab.obstacle === "" && games.value > 0)
                objectName: "lab-run"
                strong: true
                text: lab.running ? qsTr("Stop") : qsTr("Run")

                onClicked: lab.running ? lab.cancel() : sheet.run()
            }
            Push {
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
            width: lab.running ? lab.progress * parent.width : 0
        }
        Words {
            id: notice

            anchors.top: progress.bottom
            color: lab.obstacle !== "" || lab.stale ? Theme.accent : Theme.faint
            objectName: "lab-notice"
            text: lab.obstacle !== "" ? lab.obstacle : lab.running ? qsTr("The computer is playing both armies…") + " " + lab.caveat : lab.stale ? qsTr("The battle has changed since this run.") + " " + lab.caveat : lab.caveat
            width: parent.width
        }
        Flickable {
            id: figures

            anchors.bottom: parent.bottom
            anchors.top: notice.bottom
            anchors.topMargin: Theme.gap
            clip: true
            contentHeight: column.height
            visible: lab.games > 0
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
                    text: lab.verdict
                    width: column.width
                }
                Words {
                    font.bold: true
                    objectName: "lab-comparison"
                    text: lab.comparison
                    visible: text !== ""
                    width: column.width
                }
                Words {
                    objectName: "lab-summary"
                    text: lab.summary
                    width: column.width
                }
                BarList {
                    rows: lab.rates
                    title: qsTr("Results")
                    width: column.width
                }
                Histogram {
                    rows: lab.lengths
                    title: qsTr("Length, in player turns")
                    width: column.width
                }
                Row {
                    spacing: Theme.gap

                    Histogram {
                        rows: lab.firstBanners
                        title: qsTr("Final banners: %1").arg(lab.armies[0])
                        width: (column.width - Theme.gap) / 2
                    }
                    Histogram {
                        rows: lab.secondBanners
                        title: qsTr("Final banners: %1").arg(lab.armies[1])
                        width: (column.width - Theme.gap) / 2
                    }
                }
                BarList {
                                        marksNone: true
                    rows: lab.rules
                    title: qsTr("Games in which each special rule came into play")
                    width: column.width
                }
                BarList {
                    rows: lab.losses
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
            visible: lab.games > 0

            Heading {
                font.pixelSize: Theme.px(14)
                text: qsTr("Where the fighting falls: each hex’s share of all attacks and shots")
            }
            Board {
                Layout.fillHeight: true
                Layout.fillWidth: true
                source: lab
            }
            RowBox {
                Push {
                    objectName: "lab-keep"
                    text: qsTr("Keep this run to compare with")

                    onClicked: lab.keep()
                }
                Words {
                    horizontalAlignment: Text.AlignRight
                    text: qsTr("Game")
                }
                Figure {
                    id: game

                    Accessible.name: qsTr("Game")
                    text: "1"
                }
                Push {
                    enabled: game.value > 0 && game.value <= lab.games
                    objectName: "lab-open"
                    text: qsTr("Step through it")
                    tip: qsTr("Opens it at a table of its own. Redo plays it on.")

                    onClicked: {
                        sheet.close();
                        lab.openGame(game.value);
                    }
                }
            }
        }
    }

        onAboutToShow: {
        lab.look();
        if (lab.games === 0 || lab.stale)
            sheet.run();
    }

    Lab {
        id: lab

        studio: sheet.studio
    }
}
