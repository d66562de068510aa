#include "model/pools/hostreport.h"

#include "model/base/codec.h"
#include "model/base/diff.h"
#include "model/base/tr.h"
#include "parser/cells.h"

#include <cmath>

namespace lsb {

namespace {

class ReportReader
{
public:
    explicit ReportReader(const Cluster &cluster) : m_cluster(cluster) {}

    HostReport read(std::string_view text) &&
    {
        for (const std::string_view line : linesOf(text)) {
            readLine(withoutSeparators(line.substr(0, line.find('\n'))));
            if (!m_report.error.isEmpty())
                return {{}, {}, m_report.error};
        }
        if (m_report.isEmpty() && !simplified(text).empty())
            m_report.error =
                Tr::tr("Found no hosts. Give the output of bhosts -w -X or lshosts -w with its header line.");
        return std::move(m_report);
    }

private:
    bool has(std::string_view column) const { return std::ranges::count(m_header, column) > 0; }
    bool isBatch() const { return has("STATUS") && has("MAX"); }

    std::string_view cell(std::string_view column) const
    {
        const std::size_t index = std::ranges::find(m_header, column) - m_header.begin();
        return has(column) && index < m_cells.size() ? m_cells[index] : "";
    }

    bool isCount(std::string_view column) const { return cell(column) == "-" || wholeNumber(cell(column)); }

    void readLine(std::string_view line)
    {
        m_cells = splitCells(line).cells;
        const auto isCommand = [](std::string_view word) {
            const std::string_view name = word.substr(word.find_last_of("/>%$#") + 1);
            return name == "bhosts" || name == "lshosts";
        };
        const bool isPrompt =
            m_cells.size() < 2 || std::ranges::any_of(m_cells, isCommand) || containsAny(m_cells.front(), "$#");
        if (isPrompt)
            return;
        if (m_cells.front() == "HOST_NAME")
            return readHeader();
        if (!isBatch() && !has("ncpus"))
            return;
        if (!isCount(isBatch() ? "MAX" : "ncpus"))
            m_report.error =
                Tr::tr("This line does not fit its header: %1").arg(toText(simplified(line.substr(0, 100))));
        else if (isBatch())
            readState();
        else
            readHardware();
    }

    void readHeader()
    {
        m_header = m_cells;
        if (isBatch())
            m_report.states.clear();
        else if (has("ncpus"))
            m_report.hardware.clear();
    }

    void readState()
    {
        static constexpr auto usable =
            std::to_array<std::string_view>({"ok", "closed_Busy", "closed_Excl", "closed_cu_Excl", "closed_Full"});
        const std::string_view status = cell("STATUS");
        if (status == "closed")
            m_report.error = Tr::tr("\"closed\" does not tell a full host from one that was shut. Run bhosts with -w.");
        if (m_cluster.hosts.group(m_cells.front()))
            m_report.error = Tr::tr("%1 is a condensed group, whose hosts are not listed. Run bhosts with -X.")
                                 .arg(toText(m_cells.front()));
        const bool available =
            std::ranges::any_of(usable, [&](std::string_view word) { return sameWord(word, status); });
        m_report.states.push_back({std::string(m_cells.front()), available,
                                   int(std::min<qint64>(wholeNumber(cell("MAX")).value_or(-1), largestNumber))});
    }

    void readHardware()
    {
        const auto told = [&](std::string_view column) {
            return std::string(startsWithWord(cell(column), "UNKNOWN") ? "" : cellContent(cell(column)));
        };
        m_report.hardware.push_back({std::string(m_cells.front()), told("type"), told("model"),
                                     wholeNumber(cell("ncpus")), kilobytesIn(cell("maxmem"), MemoryUnit::MB),
                                     !sameWord(cell("server"), "No"), told("RESOURCES")});
    }

    const Cluster &m_cluster;
    HostReport m_report;
    std::vector<std::string_view> m_header;
    std::vector<std::string_view> m_cells;
};

} // namespace

HostReport HostReport::parse(std::string_view text, const Cluster &cluster)
{
    return ReportReader(cluster).read(text);
}

std::optional<std::int64_t> kilobytesIn(std::string_view text, MemoryUnit unit)
{
    const std::optional<Amount> amount = parseAmount(text);
    if (!amount || amount->isCpuCount)
        return std::nullopt;
    const std::optional<MemoryUnit> own = amount->suffix.empty() ? unit : parseMemoryUnit(amount->suffix);
    if (!own)
        return std::nullopt;
    const double number = double(amount->whole) + double(amount->fraction) / Amount::scale;
    return std::int64_t(std::min(std::ldexp(number, 10 * (int(*own) - 1)), 1e18));
}

} // namespace lsb
