"""The double is evidence only if it refuses what Discord would."""

import aiohttp
import pytest

from testkit.wire.double import TOKEN, Double
from testkit.wire.people import Interaction
from testkit.wire.rules import command_faults
from tests.wire.conftest import DESCRIPTION


@pytest.fixture
async def alone():
    async with (
        Double(DESCRIPTION if DESCRIPTION.exists() else None) as double,
        aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session,
    ):

        async def post(path, **body):
            url = f"http://127.0.0.1:{double.port}/api/v10{path}"
            async with session.post(url, json=body) as response:
                return response.status, await response.json()

        yield double, double.add_guild().channel, post


@pytest.mark.parametrize(
    "fault",
    [
        {"content": "x" * 2001},
        {"content": " "},
        {"nonce": "n" * 26},
        {"attachments": [{"id": 0, "description": "x" * 1025}]},
        {"components": [{"type": 1, "components": [{"type": 2, "custom_id": "x" * 101}]}]},
    ],
)
async def test_a_malformed_message_is_refused(shared_data, alone, fault):
    double, channel, post = alone
    status, _ = await post(f"/channels/{channel.id}/messages", **{"content": "x", **fault})
    assert (status, len(double.breaches), channel.posts) == (400, 1, [])


async def test_a_nonce_counts_once_and_a_channel_is_rationed(alone):
    _, channel, post = alone
    message = {"content": "x", "nonce": "1", "enforce_nonce": True}
    answers = [await post(f"/channels/{channel.id}/messages", **message) for _ in range(6)]
    assert [status for status, _ in answers] == [200] * 5 + [429]
    assert len(channel.posts) == 1


@pytest.mark.parametrize(("age", "codes"), [(0, [None, 40060]), (3.1, [10062, 10062])])
async def test_an_interaction_takes_one_answer_within_three_seconds(alone, age, codes):
    double, channel, post = alone
    double.interactions["t"] = asked = Interaction(channel.guild.owner, channel, "me")
    asked.at -= age
    answers = [await post("/interactions/1/t/callback", type=5) for _ in codes]
    assert [answer.get("code") for _, answer in answers] == codes


async def test_a_server_gets_fifty_threads_in_five_minutes(alone):
    double, channel, post = alone
    for _ in range(49):
        double.thread_limit(channel.guild).take()
    path = f"/channels/{channel.id}/threads"
    (opened, _), (refused, answer) = [await post(path, name="x", type=11) for _ in range(2)]
    assert (opened, refused) == (200, 429)
    assert answer["retry_after"] > 290


def test_a_commands_longest_translation_counts_towards_its_size():
    options = [
        {"name": f"o{n}", "description_localizations": {"zh-CN": "x" * 400}} for n in range(20)
    ]
    assert command_faults([{"name": "c", "type": 1, "options": options[:19]}]) == []
    assert command_faults([{"name": "c", "type": 1, "options": options}])
