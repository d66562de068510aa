#pragma once

#include "model/structure/namelist.h"
#include "views/common/chipfield.h"
#include "views/forms/valueeditor.h"

#include <QToolButton>

namespace lsb {

/// Names as chips inside the field that adds to them.
class NameListEditor : public ValueEditor
{
    Q_OBJECT

public:
    NameListEditor(Session &session, const KeySpec &key);

    void setPlaceholder(const QString &text);
    /// Writes the word for all, which gives way to the first names that are added.
    void proposeAll();
    /// Asks for names to leave out.
    void askForExclusions();

protected:
    bool present(std::string_view text) override;
    std::string text() const override;
    void settle() override;

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// With what has been typed but not yet entered.
    NameList withInput() const;
    void showNames();
    void change();
    void remove(const std::vector<int> &rows);
    void toggleMarks();
    void setExcluding(bool isExcluding);

    NameList m_list;
    QLineEdit *m_input;

    ChipField *m_field;
    ChipView *m_chips;
    /// What is typed next is left out.
    bool m_isExcluding = false;
    QString m_placeholder;
};

} // namespace lsb
