#pragma once

#include "views/common/parts.h"
#include "views/forms/valueeditor.h"

namespace lsb {

/// One field for 40, 80% or 64 GB, and beside it what that means and what is written.
class AmountEditor : public ValueEditor
{
    Q_OBJECT

public:
    AmountEditor(Session &session, const KeySpec &key);

protected:
    bool present(std::string_view text) override;
    std::string text() const override;
    QString objection() const override;
    void settle() override;
    /// Up and Down count.
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString meaning() const;

    QLineEdit *m_field;
    QLabel *m_meaning;
    std::string m_loaded;
};

} // namespace lsb
