"""What the host sets, from the environment or `.env`. Only the token is needed."""

from pathlib import Path

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CAIPAN_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        extra="ignore",
        populate_by_name=True,
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Path("caipan.db")
    backups: Path = Path("backups")  # a relative one is beside the database
    proxy: SecretStr = SecretStr("")  # it may hold a password
    privacy_url: str = Field(default="", pattern=r"^(https?://[^\s<>]+)?$")
    fetch_links: bool = True  # read games on playing sites, and make boards there
    # A rehearsal turns these off with 0.
    backup_days: int = Field(default=14, ge=0, le=3650)
    heartbeat_seconds: float = Field(default=5, ge=0)
    requests_per_second: float = Field(default=40, ge=0)
    workers: int = Field(default=2, ge=0)

    @property
    def backup_folder(self) -> Path:
        return self.database.parent / self.backups
