import QtQuick
import QtQuick.Layouts
import Acies

Panel {
    id: panel

    required property Document document

    Heading {
        text: qsTr("This scenario has errors. Mend them under Edit first.")
    }
    ProblemList {
        Layout.fillWidth: true
        problems: panel.document.problems
    }
}
