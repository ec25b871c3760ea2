# From the project's folder: docker build -f deploy/Dockerfile -t caipan .
FROM python:3.11-slim

# Such as "[chess,fide]".
ARG EXTRAS=""

# Pillow needs it to draw names in Arabic, Hebrew and the scripts of India.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /src
# By name, so that .env and the database cannot get into the image.
COPY pyproject.toml README.md ./
COPY assets assets
COPY bot bot
COPY cogs cogs
COPY core core
COPY storage storage
RUN pip install --no-cache-dir ".${EXTRAS}" \
    && useradd --uid 10001 caipan \
    && install -d -o caipan -g caipan -m 700 /data

USER caipan
WORKDIR /data
VOLUME /data
ENTRYPOINT ["caipan"]
CMD ["run"]
