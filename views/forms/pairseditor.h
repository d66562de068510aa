#pragma once

#include "views/forms/rowseditor.h"

namespace lsb {

/// [name,amount] pairs: a limit's resources, or a pool's shares, whose order matters.
class PairsEditor : public RowsEditor
{
    Q_OBJECT

public:
    PairsEditor(Session &session, const KeySpec &key);

protected:
    std::optional<std::vector<std::string_view>> itemsOf(std::string_view text) const override;
    Row *createRow(std::string_view item) override;
    QString objection() const override;

private:
    bool isShares() const { return key().kind == ValueKind::Distribution; }
};

} // namespace lsb
