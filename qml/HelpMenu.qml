import Acies

MenuTitle {
    id: menu

    required property Workspace workspace

    objectName: "menu-help"

    entries: [
        MenuEntry {
            glyph: "menu_book"
            objectName: "manual"
            sequence: menu.workspace.room === Workspace.InReferee ? "" : "F1"
            text: qsTr("Manual")

            onTriggered: menu.workspace.showManual("README")
        },
        MenuEntry {
            objectName: "manual-first-combat"
            startsGroup: true
            text: qsTr("Referee a first combat")

            onTriggered: menu.workspace.showManual("first-combat")
        },
        MenuEntry {
            text: qsTr("Build a battle")

            onTriggered: menu.workspace.showManual("first-battle")
        },
        MenuEntry {
            text: qsTr("Make a rule")

            onTriggered: menu.workspace.showManual("first-rule")
        },
        MenuEntry {
            text: qsTr("Run a club night")

            onTriggered: menu.workspace.showManual("first-club-night")
        },
        MenuEntry {
            startsGroup: true
            text: qsTr("What is new")

            onTriggered: menu.workspace.showManual("../CHANGELOG")
        }
    ]
}
