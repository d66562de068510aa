#pragma once

#include "views/forms/rowseditor.h"

namespace lsb {

/// Time windows, each with its weekdays, times and zone.
class WindowsEditor : public RowsEditor
{
    Q_OBJECT

public:
    WindowsEditor(Session &session, const KeySpec &key);

protected:
    std::optional<std::vector<std::string_view>> itemsOf(std::string_view text) const override;
    Row *createRow(std::string_view item) override;
    QString objection() const override;

private:
    void addWorkdays();
    /// Either all windows have a zone or none has.
    void spreadZone(const QString &zone);
};

} // namespace lsb
