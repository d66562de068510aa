#pragma once

#include "model/structure/valuetext.h"
#include "views/forms/valueeditor.h"

class QBoxLayout;
class QToolButton;

namespace lsb {

/// [name,amount] pairs, each in a row: a limit's resources, or a pool's shares, whose order matters. A pair that the
/// user leaves alone keeps its spelling.
class PairsEditor : public ValueEditor
{
    Q_OBJECT

public:
    PairsEditor(Session &session, const KeySpec &key);

protected:
    bool present(std::string_view text) override;
    std::string text() const override;
    QString objection() const override;

private:
    struct Row {
        QWidget *widget;
        QLineEdit *name;
        QLineEdit *amount;
        std::string written;

        PairParts parts() const;
    };

    bool isShares() const { return key().kind == ValueKind::Distribution; }
    void append(const Pair &pair);
    void drop(QWidget *widget);
    void move(QWidget *widget, int step);

    std::string m_loaded;
    std::vector<Row> m_rows;
    QBoxLayout *m_list;
    QToolButton *m_add;
};

} // namespace lsb
