import QtQuick.Layouts
import Acies

RowLayout {
    id: box

    LayoutKeeper {
        layout: box
    }
}
