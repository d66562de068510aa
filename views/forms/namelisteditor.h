#pragma once

#include "views/forms/chipview.h"
#include "views/forms/valueeditor.h"

#include <QToolButton>

namespace lsb {

/// A list of names, each of which can carry a mark: ~ to exclude it or, among a pool's borrowers, ! to favour it.
class NameListEditor : public ValueEditor
{
    Q_OBJECT

public:
    NameListEditor(Session &session, const KeySpec &key, QChar mark = '~');

    void setPlaceholder(const QString &text);
    /// Writes "all", which gives way to the first names that are added.
    void proposeAll();

protected:
    bool present(std::string_view text) override;
    std::string text() const override;
    void settle() override;

private:
    /// With what has been typed but not yet entered.
    QStringList namesWithInput() const;
    void show(const QStringList &names);
    void change(const QStringList &names);
    void remove(const std::vector<int> &rows);
    void toggleMark();
    void toggleAll(bool on);

    QChar m_mark;
    QLineEdit *m_input;
    QToolButton *m_all;
    QToolButton *m_toggle;
    ChipView *m_chips;
    QString m_placeholder;
    bool m_allIsProposal = false;
    /// What encloses the names, which is nothing or parentheses.
    std::string m_before;
    std::string m_after;
};

} // namespace lsb
