import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: panel

    required property Document document

    Heading {
        text: qsTr("This scenario has errors. Mend them in the Editor first.")
    }
    ProblemList {
        Layout.fillWidth: true
        problems: panel.document.problems
    }
}
