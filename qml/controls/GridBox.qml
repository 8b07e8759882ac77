import QtQuick.Layouts
import Acies

GridLayout {
    id: box

    LayoutKeeper {
        layout: box
    }
}
