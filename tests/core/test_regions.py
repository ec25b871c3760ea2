import pytest

from core.regions import region_key


@pytest.mark.parametrize(
    "spellings",
    [
        "山东|山东省|山東省|山 东|Shandong|shan dong province|中国山东|山东队|鲁",
        "广西|廣西壯族自治區|广西壮族自治区|Guangxi, China",
        "香港|中国香港|Hong Kong|香港特别行政区",
        "内蒙古|内蒙古自治区|Inner Mongolia",
        "北京|北京市|ＢＥＩＪＩＮＧ",
        "杭州|杭州市",
    ],
)
def test_spellings_of_one_region(spellings):
    assert len({region_key(each) for each in spellings.split("|")}) == 1


def test_different_regions_stay_apart():
    names = "Shanxi|Shaanxi|吉林|吉林市|Kansas|Kansas City|中国|China Town|沙市|沙|-|"
    assert len({region_key(each) for each in names.split("|")}) == len(names.split("|"))
