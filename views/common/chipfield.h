#pragma once

#include "views/common/chipview.h"
#include "views/common/compound.h"

class QLineEdit;

namespace lsb {

/// Chips inside the field that adds to them. Backspace or Left in the empty field leads to the last chip, and Delete
/// removes those that are selected.
class ChipField : public Compound
{
    Q_OBJECT

public:
    /// It takes the input over.
    ChipField(const QString &name, QLineEdit *input);

    QLineEdit *input() const { return m_input; }
    ChipView *chips() const { return m_chips; }
    void setChips(std::vector<Chip> chips);

signals:
    /// The rows are sorted.
    void removalWanted(const std::vector<int> &rows);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLineEdit *m_input;
    ChipView *m_chips;
};

} // namespace lsb
