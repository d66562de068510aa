#pragma once

#include "model/structure/namelist.h"
#include "views/common/chipview.h"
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

protected:
    bool present(std::string_view text) override;
    std::string text() const override;
    void settle() override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// With what has been typed but not yet entered.
    NameList withInput() const;
    void showNames();
    void change();
    void remove(const std::vector<int> &rows);
    void toggleMarks();

    NameList m_list;
    QLineEdit *m_input;

    ChipView *m_chips;
    QString m_placeholder;
};

} // namespace lsb
