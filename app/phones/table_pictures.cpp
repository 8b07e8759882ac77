#include "app/phones/table_pictures.h"

#include "app/referee/drawing.h"
#include "app/text/language.h"

namespace acies::phones {

BoardPictures& TablePictures::among(Boards& boards, bool isTurned) {
    return boards.try_emplace({text::languageInUse(), isTurned}, m_gallery, isTurned).first->second;
}

BoardPictures& TablePictures::present(bool isTurned) {
    BoardPictures& board = among(m_present, isTurned);
    if (const int question = m_table.record().questionNumber();
        std::exchange(board.question, question) != question)
        board.show(referee::Drawing::of(m_table.battle(), true)->scene());
    return board;
}

BoardPictures& TablePictures::setUp(bool isTurned) {
    BoardPictures& board = among(m_setUp, isTurned);
    if (std::exchange(board.question, 0) != 0)
        board.show(paint::sceneOf(text::inLanguageInUse(m_table.battle().scenario())));
    return board;
}

} // namespace acies::phones
