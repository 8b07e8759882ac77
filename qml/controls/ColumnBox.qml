import QtQuick.Layouts
import Acies

ColumnLayout {
    id: box

    LayoutKeeper {
        layout: box
    }
}
