#pragma once

#include "views/forms/valueeditor.h"

#include <QBoxLayout>
#include <QToolButton>

namespace lsb {

/// A value that is a list of items, each edited in a row of widgets. An item that the user leaves alone keeps its
/// spelling.
class RowsEditor : public ValueEditor
{
    Q_OBJECT

public:
    class Row : public QWidget
    {
    public:
        /// Empty for a new row in which nothing has been entered.
        virtual std::string text() const = 0;
    };

    RowsEditor(Session &session, const KeySpec &key, const QString &addText, bool reorderable);

protected:
    /// Nothing if the text is no such list.
    virtual std::optional<std::vector<std::string_view>> itemsOf(std::string_view text) const = 0;
    /// An empty item is a new one.
    virtual Row *createRow(std::string_view item) = 0;
    bool present(std::string_view text) override;
    std::string text() const override;
    void append(std::string_view item);
    void dropLastRow() { drop(m_rows.back()); }
    const std::vector<Row *> &rows() const { return m_rows; }

    QBoxLayout *footer() const { return m_footer; }

private:
    void drop(Row *row);
    void move(Row *row, int step);

    bool m_reorderable;
    std::string m_loaded;
    std::vector<Row *> m_rows;
    QBoxLayout *m_list;
    QBoxLayout *m_footer;
    QToolButton *m_add;
};

} // namespace lsb
