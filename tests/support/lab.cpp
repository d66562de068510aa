#include "tests/support/lab.h"

namespace lsb {

QByteArray limitNamed(const QByteArray &name, const QByteArray &lines)
{
    return "Begin Limit\nNAME = " + name + '\n' + lines + "End Limit\n";
}

QByteArray poolNamed(const QByteArray &name, const QByteArray &lines)
{
    return "Begin GuaranteedResourcePool\nNAME = " + name + "\nTYPE = slots\n" + lines + "End GuaranteedResourcePool\n";
}

Files lab(const QByteArray &resources)
{
    return {
        {"lsb.resources", resources},
        {"lsf.cluster.c", "Begin Host\nHOSTNAME server\nn[1-4] 1\nEnd Host\n"},
        {"lsb.hosts", "Begin Host\nHOST_NAME MXJ\ndefault 100\nEnd Host\nBegin HostGroup\nGROUP_NAME "
                      "GROUP_MEMBER\nrack (n1 n2)\nEnd HostGroup\n"},
        {"lsb.users", "Begin UserGroup\nGROUP_NAME GROUP_MEMBER\noptics (a b c d e)\nlaser (f g)\nEnd UserGroup\n"},
        {"lsb.serviceclasses",
         "Begin ServiceClass\nNAME = s\nGOALS = [GUARANTEE]\nACCESS_CONTROL = USERS[optics]\nEnd ServiceClass\n"},
        {"lsb.queues", "Begin Queue\nQUEUE_NAME = regress\nEnd Queue\nBegin Queue\nQUEUE_NAME = short\nEnd Queue\n"}};
}

Files labCluster()
{
    Files files = lab({});
    files.remove("lsb.resources");
    return files;
}

QByteArray plainListing(const QByteArrayList &jobs)
{
    QByteArray text = "JOBID   USER    STAT  QUEUE      FROM_HOST   EXEC_HOST   JOB_NAME   SUBMIT_TIME\n";
    int id = 0;
    for (const QByteArray &job : jobs) {
        QByteArrayList fields = job.split(' ');
        fields.insert(3, "login");
        text += QByteArray::number(++id) + ' ' + fields.join(' ') + " make all Jul 14 09:12\n";
    }
    return text;
}

QByteArray jsonListing(const QByteArrayList &jobs)
{
    QByteArrayList records;
    for (const QByteArray &job : jobs) {
        const QByteArrayList fields = job.split(' ');
        records << R"({"JOBID":")" + QByteArray::number(records.size() + 1) + R"(","JOBINDEX":"0","USER":")" + fields[0]
                       + R"(","STAT":")" + fields[1] + R"(","QUEUE":")" + fields[2] + R"(","ALLOC_SLOT":")" + fields[3]
                       + R"(","NREQ_SLOT":")" + fields[4] + R"(","PEND_REASON":"<b>Limit</b> reached;"})";
    }
    return R"({"COMMAND":"bjobs","RECORDS":[)" + records.join(',') + "]}";
}

} // namespace lsb
