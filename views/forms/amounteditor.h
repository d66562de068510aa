#pragma once

#include "views/common/parts.h"
#include "views/forms/valueeditor.h"

class QComboBox;

namespace lsb {

/// A number, and beside it what that means. Memory has a box for its unit, which follows a unit that is typed.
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
    /// The input with the unit of the box.
    std::string typed() const;
    void display(std::string_view written);
    QString meaning() const;

    QLineEdit *m_field;
    /// Null unless it is for memory. The data of an item is what follows the number.
    QComboBox *m_unit = nullptr;
    QLabel *m_meaning;
    std::string m_loaded;
    /// What typed() gave for that.
    std::string m_loadedAs;
};

} // namespace lsb
