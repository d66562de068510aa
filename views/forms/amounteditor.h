#pragma once

#include "model/edit/amountinput.h"
#include "views/forms/valueeditor.h"

#include <QComboBox>
#include <QLabel>
#include <QMap>

namespace lsb {

/// A number, with a choice beside it that names what it means: not set, 0, an amount, a percentage or !.
class AmountEditor : public ValueEditor
{
    Q_OBJECT

public:
    AmountEditor(Session &session, const KeySpec &key);

protected:
    bool present(std::string_view text) override;
    std::string text() const override { return textOf(m_field); }
    QString objection() const override;
    void settle() override;
    /// Up and Down count.
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(AmountForm form);
    void explain();

    QLineEdit *m_field;
    QComboBox *m_mode;
    QLabel *m_meaning;
    QMap<AmountForm, std::int64_t> m_lastNumbers;
};

} // namespace lsb
