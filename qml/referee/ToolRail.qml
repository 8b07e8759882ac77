pragma ComponentBehavior: Bound

import QtQuick
import Acies

// The tools for the board.
Column {
    id: rail

    required property CommandList commands
    required property Preferences preferences
    required property Referee referee

    component Tool: ActionButton {
        dark: true
        textSize: Theme.px(16)
        tip: rail.commands.tips[objectName] ?? ""

        onClicked: rail.commands.run(objectName)
    }

    padding: Theme.px(3)
    spacing: Theme.px(2)

    Tool {
        checked: rail.referee.tool === Referee.Sighting
        glyph: "visibility"
        objectName: "sight"
    }
    Tool {
        checked: rail.referee.tool === Referee.Gathering
        glyph: "select_all"
        objectName: "group"
    }
    Tool {
        checked: rail.referee.tool === Referee.Overruling
        glyph: "gavel"
        objectName: "overrule"
        visible: rail.referee.strict || checked
    }
    Tool {
        glyph: "person_add"
        objectName: "add-piece"
    }
    Tool {
        checked: rail.preferences.showsRoster
        glyph: "list_alt"
        objectName: "roster"
        visible: rail.referee.briefing.tenSided
    }
    Tool {
        checked: rail.referee.turned
        glyph: "swap_vert"
        objectName: "turn-board"
    }
    Tool {
        glyph: "zoom_in"
        objectName: "zoom-in"
    }
    Tool {
        glyph: "zoom_out"
        objectName: "zoom-out"
    }
    Tool {
        glyph: "fit_screen"
        objectName: "fit"
    }
}
